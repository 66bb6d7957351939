"""Work out sight, cover and paths on a table, knowing no rules.

All lengths are in centimetres. Unless a docstring says otherwise, an array of points has shape (n,
2), and a result has shape (n,), with one value for each point or segment.
"""
