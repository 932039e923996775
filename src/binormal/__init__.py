"""Bayesian ROC analysis, from a spreadsheet to a report and a verifiable supplement."""

__version__ = "0.1.0"
