"""What each subcommand does, and what it prints."""
