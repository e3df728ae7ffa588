package io.saddlery.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.saddlery.api.BadInput;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandParserTest {
    @Test
    void findsCommandAfterCommonOptions() {
        assertThat(CommandParser.findCommandIndex(List.of("--deploy", "run", "--json", "solve")))
                .isEqualTo(3);
        assertThat(CommandParser.findCommandIndex(List.of("--threads"))).isEqualTo(1);
    }

    @Test
    void keepsArgumentsVerbatim() {
        RunCommand command = new RunCommand();
        CommandParser.parse(
                command, List.of("@a.yaml", "--set", "learners=[a, b]", "--set", "rounds=007"), Path.of(""));
        assertThat(command.file).isEqualTo(Path.of("@a.yaml"));
        assertThat(command.settings).containsExactly("learners=[a, b]", "rounds=007");
    }

    @Test
    void resolvesPathsButNotStandardInput() {
        RunCommand command = new RunCommand();
        CommandParser.parse(command, List.of("-", "--out", "saved"), Path.of("project"));
        assertThat(command.file).isEqualTo(Path.of("-"));
        assertThat(command.out).isEqualTo(Path.of("project", "saved"));
    }

    @Test
    void suggestsNearestCommandAndOption() {
        assertThatThrownBy(() -> CommandParser.createCommand("slove"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("'solve'");
        assertThatThrownBy(() -> CommandParser.parse(new RunCommand(), List.of("a.yaml", "--resum"), Path.of("")))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("'--resume'");
    }

    @Test
    void parsesEachFormOfOption() {
        RunCommand command = new RunCommand();
        CommandParser.parse(
                command,
                List.of("--threads", "1", "--threads=-2", "--json", "--features", "a,b", "--set=x=1", "--", "--help"),
                Path.of(""));
        assertThat(command.threads).isEqualTo(-2);
        assertThat(command.json).isTrue();
        assertThat(command.features).containsExactly("a", "b");
        assertThat(command.settings).containsExactly("x=1");
        assertThat(command.file).isEqualTo(Path.of("--help"));
        assertThat(command.help).isFalse();
    }

    @Test
    void prefersHelpToErrors() {
        RunCommand command = new RunCommand();
        CommandParser.parse(command, List.of("--unknown", "-h"), Path.of(""));
        assertThat(command.help).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            solve                     | missing required parameter: 'FILE'; see 'saddle solve --help'
            new learner               | missing required parameter: 'NAME'
            report                    | missing required parameter: 'DIR'
            list games -5             | '-5' is one argument too many
            solve a --gap             | missing required parameter for option '--gap' (G)
            solve a --out --json      | missing required parameter for option '--out' (DIR)
            solve a --gap=x           | invalid value for option '--gap': 'x' is not a number
            solve a --threads 1.5     | invalid value for option '--threads': '1.5' is not an integer
            run a --resume=yes        | invalid value for option '--resume': 'yes' is not true or false
            solve a --gpa=1           | unknown option '--gpa'; did you mean '--gap'
            """)
    void rejectsInvalidArguments(String line, String expectedMessage) {
        List<String> words = List.of(line.split(" "));
        assertThatThrownBy(() -> CommandParser.parse(
                        CommandParser.createCommand(words.getFirst()), words.subList(1, words.size()), Path.of("")))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith(expectedMessage);
    }

    @Test
    void listsEveryOptionInUsageWithinLineWidth() {
        for (String name : CommandParser.NAMES) {
            AbstractCommand command = CommandParser.createCommand(name);
            String usage = UsageFormatter.formatUsage(command);
            assertThat(usage).startsWith("Usage: saddle " + name + " ").contains(CommandParser.listOptions(command));
            assertThat(usage.lines()).allMatch(line -> line.length() <= 100);
        }
    }
}
