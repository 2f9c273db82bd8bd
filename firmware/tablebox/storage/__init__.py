"""What the box keeps on disk. Every format here has a version."""
