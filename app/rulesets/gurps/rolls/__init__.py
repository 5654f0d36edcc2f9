"""Success rolls."""
