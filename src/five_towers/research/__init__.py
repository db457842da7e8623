"""What the adapters for OpenSpiel and PettingZoo are made of. Nothing here is public."""
