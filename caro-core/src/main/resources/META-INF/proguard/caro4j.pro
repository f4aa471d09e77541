# Rules that R8 and ProGuard apply to an app that uses caro-core.

# Android has no ProcessHandle. Two guarded methods use it where it exists.
-dontwarn java.lang.ProcessHandle

# Only TeaVM's compiler loads the class that lists the resources for it.
-dontwarn org.teavm.**

# The nullness annotations are not needed at run time.
-dontwarn org.jspecify.annotations.**

# Nor are Jackson's. Where Jackson or Java serialization is used, it finds these members by reflection.
-dontwarn com.fasterxml.jackson.annotation.**
-keepclassmembers class io.github.caro4j.** implements java.io.Serializable {
    @com.fasterxml.jackson.annotation.* <methods>;
    java.lang.Object writeReplace();
    java.lang.Object readResolve();
}
-keepnames class io.github.caro4j.**$Stored { <fields>; }
