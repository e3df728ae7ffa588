package io.saddlery.api;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BadInputTest {
    @Test
    void joinsKeyPathsAndKeepsTheLocationAsFields() {
        BadInput error = BadInput.at("P", "is indefinite")
                .within("[1]")
                .within("phases")
                .within("")
                .inFile("a.yaml", 7);

        assertThat(error).hasMessage("a.yaml:7: phases[1].P: is indefinite");
        assertThat(error.file()).isEqualTo("a.yaml");
        assertThat(error.line()).isEqualTo(7);
        assertThat(error.parameter()).isEqualTo("phases[1].P");
        assertThat(error.problem()).isEqualTo("is indefinite");
    }

    @Test
    void omitsUnknownPartsOfTheLocation() {
        assertThat(new BadInput("is empty")).hasMessage("is empty");
        assertThat(new BadInput("is empty").inFile("a.csv", 0)).hasMessage("a.csv: is empty");
    }

    @Test
    void keepsTheLocationInADataFileWithinThatInTheExperiment() {
        BadInput inData = new BadInput("is not a number").inFile("a.csv", 3);

        assertThat(inData.within("file").inFile("a.yaml", 2)).hasMessage("a.yaml:2: file: a.csv:3: is not a number");
        assertThat(inData.inFile("a.yaml", 2)).hasMessage("a.yaml:2: a.csv:3: is not a number");
    }
}
