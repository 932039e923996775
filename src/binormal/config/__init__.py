"""The typed config: its schema, and reading it from YAML."""
