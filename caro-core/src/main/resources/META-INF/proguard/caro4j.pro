# Rules that R8 and ProGuard apply to an app that uses caro-core.

# Android has no ProcessHandle. Two guarded methods use it where it exists.
-dontwarn java.lang.ProcessHandle

# Only TeaVM's compiler loads the class that lists the resources for it.
-dontwarn org.teavm.**

# The nullness annotations are not needed at run time.
-dontwarn org.jspecify.annotations.**

# Jackson is optional too.
-dontwarn com.fasterxml.jackson.annotation.**

# Serialized bytes hold the names of classes and fields. These names must be the same as on a JVM, and must stay the
# same from one build of an app to the next. The rule does not keep a class that the app never uses.
-keepnames class io.github.caro4j.** implements java.io.Serializable

# Jackson and Java serialization find these members by reflection.
-keepattributes RuntimeVisibleAnnotations
-keepclassmembers class io.github.caro4j.** implements java.io.Serializable {
    @com.fasterxml.jackson.annotation.* <methods>;
    static final long serialVersionUID;
    java.lang.Object writeReplace();
    void readObject(java.io.ObjectInputStream);
}
-keepclassmembers enum io.github.caro4j.*, io.github.caro4j.*.* { public static **[] values(); }

# R8 makes fields public when it may, and Jackson would take a public field for a JSON property.
-keepclassmembers,allowshrinking,allowoptimization,allowobfuscation class io.github.caro4j.*, io.github.caro4j.*.* {
    !static !public <fields>;
}

# An app may get a value only by deserializing it, which R8 cannot see. So the serialized form of a class is kept
# whenever the app uses that class.
-if class io.github.caro4j.**
-keep class io.github.caro4j.<1>$Stored { *; }

# These classes are serialized field by field.
-keepclassmembers class io.github.caro4j.Cell, io.github.caro4j.format.Problem, io.github.caro4j.**Exception {
    !static <fields>;
    <init>(...);
}
-if class io.github.caro4j.opening.SeatAction
-keep class io.github.caro4j.opening.SeatAction$* { !static <fields>; <init>(...); }

# Nothing reads this field. It makes Gson ask for a type adapter.
-keepclassmembers class io.github.caro4j.** { java.lang.Class needsTypeAdapter; }
