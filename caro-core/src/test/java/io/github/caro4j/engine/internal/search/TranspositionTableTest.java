package io.github.caro4j.engine.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TranspositionTableTest {
    private final TranspositionTable table = new TranspositionTable(1 << 22);
    private final long[] keys = new Random(1).longs(20_000).toArray();

    private void storeAll() {
        for (int i = 0; i < keys.length; i++) {
            table.store(keys[i], 1 + i % 200, i % 900, i % 100, TranspositionTable.EXACT, i);
        }
    }

    private long[] entries() {
        return Arrays.stream(keys).map(table::probe).toArray();
    }

    private long found() {
        return Arrays.stream(entries()).filter(entry -> entry != 0).count();
    }

    @Test
    void growingKeepsEveryEntryAndMakesRoomForMore() {
        storeAll();
        long[] before = entries();
        assertThat(found()).isBetween(5_000L, 10_000L);
        table.makeRoom(Long.MAX_VALUE);
        assertThat(entries()).isEqualTo(before);
        storeAll();
        assertThat(found()).isGreaterThan(19_800);
    }

    @Test
    void nothingComesBackWhenAClearedTableGrowsAgain() {
        table.makeRoom(keys.length);
        storeAll();
        table.clear();
        table.makeRoom(keys.length);
        assertThat(found()).isZero();
    }
}
