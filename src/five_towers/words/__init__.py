"""The catalogue: it turns codes and facts into whole sentences as they are sent. None is ever stored."""
