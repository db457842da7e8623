"""The tutorial's lessons. Nothing is stored."""
