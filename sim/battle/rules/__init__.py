"""The rules, one file a chapter. Each action has a pure `check_` and a `resolve_` that rolls."""
