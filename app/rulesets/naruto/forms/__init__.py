"""What a viewer is offered. Forms call the rules, and no rule imports a form."""
