"""What the OpenSpiel adapter is made of. Nothing here is public."""
