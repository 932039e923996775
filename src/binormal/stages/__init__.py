"""One module for each Snakemake rule. Each reads files and writes files."""
