"""The steps from version 1 to version 2, a module for each subject."""
