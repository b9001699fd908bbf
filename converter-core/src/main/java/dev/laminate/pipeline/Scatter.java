package dev.laminate.pipeline;

import dev.laminate.columns.RowPack;
import dev.laminate.columns.RowPicker;
import dev.laminate.columns.RowSources;
import dev.laminate.columns.Rows;
import dev.laminate.json.Block;
import dev.laminate.pipeline.Batch.Part;
import dev.laminate.schema.Leaf;
import dev.laminate.schema.Schema;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Takes rows apart by partition key, with a stable counting sort, one column at a time. One serves one thread. */
final class Scatter {
    /** With fewer, what each pack costs for each column outweighs copying the rows once more. */
    private static final int ROWS_PER_PART = 32;

    /** Keys are neighbouring days or hours, so their low bits seldom collide. */
    private static final int RECENT = 1 << 12;

    private final RowPicker picker = new RowPicker();

    // The run's keys, numbered as they first appear. The array remembers a number for each key's low bits.
    private final Map<Integer, Integer> numbers = new HashMap<>();
    private final int[] recent = new int[RECENT];
    private int[] keys = new int[16];

    private int[] rowNumbers = new int[0];
    private int[] order = new int[0];

    /** Packs one block's rows, taking them apart while they are still in the cache if that pays. */
    Batch pack(Rows rows, int[] rowKeys, RowSources sources) {
        boolean oneKey = Arrays.equals(rowKeys, 0, rowKeys.length - 1, rowKeys, 1, rowKeys.length);
        if (oneKey && isWorthParts(rows, 1)) {
            return new Batch.Parts(List.of(new Part(rowKeys[0], RowPack.of(rows, sources))));
        }
        int[] ends = sort(List.of(rowKeys), rows.count());
        if (!isWorthParts(rows, ends.length)) {
            return new Batch.Mixed(RowPack.of(rows, sources), rowKeys);
        }
        picker.pick(rows, sources, order, rows.count());
        return new Batch.Parts(cut(ends));
    }

    private static boolean isWorthParts(Rows rows, int parts) {
        if (rows.count() >= ROWS_PER_PART * parts) {
            return true;
        }
        long textBytes = 0;
        for (Leaf leaf : rows.schema().leaves()) {
            textBytes += rows.column(leaf).byteCount();
        }
        // The heap may have no room for further copies of a long record.
        return textBytes > Block.LONGEST_USUAL;
    }

    List<Part> apart(List<Batch.Mixed> run, Schema schema) {
        List<RowPack> packs = run.stream().map(Batch.Mixed::rows).toList();
        int rows = packs.stream().mapToInt(RowPack::rows).sum();
        int[] ends = sort(run.stream().map(Batch.Mixed::keys).toList(), rows);
        picker.pick(packs, schema, order, rows);
        packs.forEach(RowPack::release);
        return cut(ends);
    }

    private List<Part> cut(int[] ends) {
        List<Part> parts = new ArrayList<>();
        for (int number = 0, start = 0; number < ends.length; start = ends[number++]) {
            parts.add(new Part(keys[number], picker.next(ends[number] - start)));
        }
        return parts;
    }

    /** Fills {@link #order}, and returns where each key's rows end in it. */
    private int[] sort(List<int[]> run, int rows) {
        if (order.length < rows) {
            order = new int[rows + rows / 4];
            rowNumbers = new int[order.length];
        }
        numbers.clear();
        int row = 0;
        for (int[] rowKeys : run) {
            row = number(rowKeys, row);
        }
        int[] next = new int[numbers.size()];
        for (int i = 0; i < rows; i++) {
            next[rowNumbers[i]]++;
        }
        for (int number = 0, start = 0; number < next.length; number++) {
            int count = next[number];
            next[number] = start;
            start += count;
        }
        for (int i = 0; i < rows; i++) {
            order[next[rowNumbers[i]]++] = i;
        }
        return next;
    }

    private int number(int[] rowKeys, int row) {
        for (int key : rowKeys) {
            int number = recent[key & (RECENT - 1)];
            rowNumbers[row++] = number < numbers.size() && keys[number] == key ? number : lookUp(key);
        }
        return row;
    }

    private int lookUp(int key) {
        int number = numbers.computeIfAbsent(key, unknown -> numbers.size());
        keys = number < keys.length ? keys : Arrays.copyOf(keys, 2 * number);
        keys[number] = key;
        recent[key & (RECENT - 1)] = number;
        return number;
    }
}
