package io.github.caro4j.engine.internal.eval;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.teavm.extension.spi.resources.ResourcesPolicy;

/** Tells TeaVM's compiler which of the jar's files a program needs. Nothing loads this class at run time. */
public final class TeaVmResources implements ResourcesPolicy {
    @Override
    public String[] supplyResources(Collection<? extends String> classes) {
        List<String> files = new ArrayList<>();
        if (classes.contains(LinearWeights.class.getName())) {
            files.addAll(List.of("linear-weights.bin", "short-win-weights.bin"));
        }
        if (classes.contains(Evaluators.class.getName())) {
            files.add("network.bin");
        }
        // The class is named by a string, because the engine must not depend on the package that uses it.
        if (classes.contains("io.github.caro4j.text.Language")) {
            files.addAll(List.of("phrases/en.txt", "phrases/vi.txt"));
        }
        return files.stream().map(file -> "io/github/caro4j/" + file).toArray(String[]::new);
    }
}
