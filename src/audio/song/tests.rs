//! Tests the score parser and the synthesizer through their public interface.
