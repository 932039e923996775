"""CmdStan, a compiler and Quarto: provisioning, and compiled Stan programs."""
