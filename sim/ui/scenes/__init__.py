"""The screens: each puts panels and a board together, and routes input to them."""
