"""Key letters, "the same answer" and proper names. No I/O but its own word lists."""
