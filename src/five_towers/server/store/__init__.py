"""The database. Functions that take a Connection are run through Database.read or .write."""
