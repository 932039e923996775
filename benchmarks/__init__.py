"""Speed and memory, as ratios of things timed in one run. `make benchmark` runs them."""
