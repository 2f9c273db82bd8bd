"""Serial tag readers: a dialect for each protocol, and one thread that keeps the port open."""
