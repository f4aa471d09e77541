# Rules that R8 and ProGuard apply to an app that uses caro-core.

# Android has no ProcessHandle. One guarded method uses it where it exists, to find an external engine's children.
-dontwarn java.lang.ProcessHandle

# The nullness annotations are not needed at run time.
-dontwarn org.jspecify.annotations.**
