# JitPack reads this file. It would otherwise build with Java 8.
jdk:
  - openjdk17
install:
  - .ci/jitpack
