"""The steps from version 2 to version 3, a module for each subject."""
