package io.github.caro4j.examples.web.page;

import java.util.List;
import java.util.Map;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;

/** Copies Java values into plain JavaScript values. */
final class Js {
    private Js() {}

    /** A map becomes an object, and a list becomes an array. Cells, actions and enum constants become their names. */
    static JSObject of(Object value) {
        if (value instanceof Map<?, ?> map) {
            JSMapLike<JSObject> object = JSObjects.create();
            map.forEach((key, entry) -> object.set(key.toString(), of(entry)));
            return object;
        } else if (value instanceof List<?> list) {
            JSArray<JSObject> array = new JSArray<>();
            list.forEach(element -> array.push(of(element)));
            return array;
        } else if (value instanceof Number number) {
            return JSNumber.valueOf(number.doubleValue());
        }
        return value instanceof Boolean truth ? JSBoolean.valueOf(truth) : JSString.valueOf(value.toString());
    }
}
