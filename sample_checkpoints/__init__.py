"""Small incidents written by real LangGraph, with their applications."""
