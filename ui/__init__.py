"""What users look at: result styles, the inspector and the report."""
