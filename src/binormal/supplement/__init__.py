"""The archive for a paper: building, verifying and rerunning it."""
