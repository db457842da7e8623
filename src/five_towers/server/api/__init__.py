"""HTTP routes and the socket. They parse, authenticate and answer; play/ decides."""
