package io.github.caro4j;

import io.github.caro4j.internal.bits.CellSet;
import java.io.Serializable;
import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/**
 * An immutable list of cells that stores only their indices, and makes each {@link Cell} when it is asked for. Callers
 * often need only the size or one element, and a large board has 16,384 cells.
 */
@SuppressWarnings("serial") // Serialization writes an ordinary list instead.
final class CellList extends AbstractList<Cell> implements RandomAccess, Serializable {
    private final Setting setting;
    private final int[] indices;

    CellList(Setting setting, CellSet cells) {
        this.setting = setting;
        indices = new int[cells.size()];
        cells.writeTo(indices);
    }

    @Override
    public Cell get(int index) {
        return new Cell(setting.column(indices[index]), setting.row(indices[index]));
    }

    @Override
    public int size() {
        return indices.length;
    }

    private Object writeReplace() {
        return List.of(toArray(new Cell[0]));
    }
}
