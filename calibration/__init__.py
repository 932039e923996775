"""Simulations that show whether the intervals and warnings can be trusted. `make calibrate` runs them."""
