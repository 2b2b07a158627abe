"""Whisper small, held to a grammar, on ONNX Runtime."""
