// For the shadow maps, which keep depth alone.
void main() {}
