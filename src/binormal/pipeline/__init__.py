"""What Snakemake wires together: the plan of a run, its files, and what is up to date."""
