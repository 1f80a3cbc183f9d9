void main() {
    pixel = shade;
}
