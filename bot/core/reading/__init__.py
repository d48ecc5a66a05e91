"""Words and form values, read into typed requests. No I/O."""
