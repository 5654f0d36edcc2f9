"""What a viewer sees, and can do."""
