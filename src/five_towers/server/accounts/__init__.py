"""Guests and accounts: names, passwords, devices, who may come in, export and deletion."""
