"""Builds the wheels that hold compiled Stan programs."""
