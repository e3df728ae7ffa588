package io.saddlery.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.saddlery.api.BadInput;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SamplesAndEdgesTest extends TempFiles {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "0.5,0,1~0,2,0~3,-1,1",
                "3,2,no,yes~0.5,0,1~0,2,0~3,-1,1",
                "yes;0,5;0~No;0;2~YES;3;-1",
                "id,Class,u,v~7,M,0.5,0~8,B,0,2~9,M,3,-1",
                "u,state,v~0.5,up,0~0,down,2~3,up,-1",
                "Unnamed: 0,u,v,y~0,0.5,0,1~1,0,2,0~2,3,-1,1",
                "+1 1:0.5~-1 2:2 # note~1 qid:3 1:3 2:-1",
                "4 0:0.5~2 1:2~4 0:3 1:-1"
            })
    void readsEveryLayoutOfTheSameExamples(String text) {
        Samples samples = Samples.read(writeFile("s", text));
        assertThat(toDense(samples.features())).isDeepEqualTo(new double[][] {{0.5, 0}, {0, 2}, {3, -1}});
        assertThat(samples.labels()).containsExactly(1, -1, 1);
    }

    @Test
    void readsLabelsFromTheRequestedColumn() {
        for (String label : List.of("Sick", "2")) {
            Samples samples =
                    Samples.read(writeFile("s", "u,sick,v~1,0,1~2,1,0"), Optional.of(label), DecimalMark.AUTO);
            assertThat(samples.labels()).containsExactly(-1, 1);
            assertThat(samples.featureNames()).containsExactly("u", "v");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', textBlock = """
            1,2,a~3,4,b~5,6,c ! line 3: "c" in column 3 is a third class
            1,0.5,0~0,0.7,0~1,0.2,1 ! set 'label' to one of column 1, column 3
            sick,age,male~1,50,0~0,61,0~1,47,1 ! set 'label' to one of "sick", "male"
            1 1:2~1 1:3 ! all 2 examples are of one class
            1 2:1 1:1 ! line 1: the index of "1:1"
            1 1:1~0 99999999999:1 ! at most 10000000
            1 1:1~0 2:nan ! line 2: "2:nan"
            """)
    void rejectsBrokenExamples(String text, String message) {
        assertThatThrownBy(() -> Samples.read(writeFile("s", text)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
    }

    @Test
    void readsRealExamples() {
        Samples cancer = Samples.read(findSharedFile("classification/breast_cancer.csv"));
        assertThat(toDense(cancer.features())).hasDimensions(569, 30);
        assertThat(Arrays.stream(cancer.labels()).filter(label -> label > 0).count())
                .isEqualTo(357);
        assertThat(toDense(Samples.read(findSharedFile("classification/heart_scale"))
                        .features()))
                .hasDimensions(270, 13);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', textBlock = """
            s,a~a,t~s,t ! [s, a, t] ! 1
            From;To~s;a~a;t~s;t ! [s, a, t] ! 1
            u,v~s,a~a,t~s,t ! [s, a, t] ! 1
            source,to~to,target~source,target ! [source, to, target] ! 1
            source,a~a,target~source,target ! [source, a, target] ! 1
            left right~1 2~2 3~1 3 ! [1, 2, 3] ! 1
            s a {}~a t {}~s t {} ! [s, a, t] ! 1
            s a 1~a t 2.5~s t 1 ! [s, a, t] ! 2.5
            Roads~p,q,km~s,a,1~a,t,2.5~s,t,1 ! [s, a, t] ! 2.5
            cost,target,source,note~1,a,s,x~2.5,t,a,y~1,t,s,z ! [s, a, t] ! 2.5
            """)
    void readsEdges(String text, String nodes, double weight) {
        EdgeList graph = EdgeList.read(writeFile("e", text));
        assertThat(graph.nodes()).hasToString(nodes);
        assertThat(graph.from()).containsExactly(0, 1, 0);
        assertThat(graph.to()).containsExactly(1, 2, 2);
        assertThat(graph.weights()).containsExactly(1, weight, 1);
    }
}
