module consumer {
    requires io.github.caro4j;
}
