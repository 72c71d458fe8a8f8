"""HTTP, sockets, seats and timers."""
