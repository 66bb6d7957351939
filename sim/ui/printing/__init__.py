"""Sheets to take to a real table, as a PDF. Only `order` and `dialog` load without ReportLab."""
