package io.saddlery.games.formula;

import io.saddlery.api.BadInput;
import io.saddlery.numerics.Vectors;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads a formula by recursive descent. A power binds tighter than a sign and groups to the right, so -x^2 is −(x²).
 *
 * <pre>
 * sum     = product (("+" | "-") product)*
 * product = signed (("*" | "/") signed)*
 * signed  = ("+" | "-") signed | atom (("^" | "**") signed)?
 * atom    = number | name | name "(" sum ("," sum)* ")" | "(" sum ")"
 * </pre>
 */
final class FormulaParser {
    static final int MAX_LENGTH = 500_000;
    static final int MAX_DEPTH = 200;
    private static final Pattern TOKEN = Pattern.compile(
            "(?<number>(?:[0-9]++\\.?+[0-9]*+|\\.[0-9]++)(?:[eE][+-]?[0-9]++)?)|(?<name>[A-Za-z_]\\w*+)|\\*\\*|[^\\s\\h]");

    private final ExpressionGraph graph;
    private final SymbolTable symbols;
    private final Matcher matcher;
    private final int length;
    private String token = "";
    private int column;
    private int nesting;

    private FormulaParser(String text, ExpressionGraph graph, SymbolTable symbols) {
        this.graph = graph;
        this.symbols = symbols;
        matcher = TOKEN.matcher(text.replace('−', '-'));
        length = text.length();
        readNextToken();
    }

    static ExpressionNode parse(String text, ExpressionGraph graph, int dimensionX, int dimensionY) {
        if (text.length() > MAX_LENGTH) {
            throw new BadInput("the formula has " + text.length() + " characters; shorten it to " + MAX_LENGTH);
        }
        FormulaParser parser = new FormulaParser(text, graph, new SymbolTable(graph, dimensionX, dimensionY));
        ExpressionNode formula = parser.parseSum();
        if (parser.token.equals(")")) {
            throw parser.createError("this bracket closes nothing; remove it, or add an opening bracket");
        }
        if (!parser.token.isEmpty()) {
            throw parser.createError("an operator is missing; put + - * / or ^ here, as in 2*x*y^2");
        }
        return formula;
    }

    private void readNextToken() {
        boolean found = matcher.find();
        token = found ? matcher.group() : "";
        column = (found ? matcher.start() : length) + 1;
    }

    private boolean acceptToken(String expected) {
        boolean found = token.equals(expected);
        if (found) {
            readNextToken();
        }
        return found;
    }

    private ExpressionNode parseSum() {
        String opening = token;
        int start = column;
        ExpressionGraph.SumBuilder sum = graph.createSum().add(1, parseProduct());
        while (token.equals("+") || token.equals("-")) {
            double sign = token.equals("+") ? 1 : -1;
            readNextToken();
            sum.add(sign, parseProduct());
        }
        return createValidatedNode(opening, start, sum::build);
    }

    private ExpressionNode parseProduct() {
        ExpressionNode product = parseSigned();
        while (token.equals("*") || token.equals("/")) {
            String operator = token;
            int start = column;
            readNextToken();
            ExpressionNode left = product;
            ExpressionNode right = parseSigned();
            product = createValidatedNode(
                    operator, start, () -> operator.equals("*") ? graph.times(left, right) : graph.divide(left, right));
        }
        return product;
    }

    private ExpressionNode parseSigned() {
        if (++nesting > MAX_DEPTH) {
            throw createError("the formula is nested more than " + MAX_DEPTH + " deep; reduce the nesting");
        }
        ExpressionNode result =
                acceptToken("-") ? graph.affine(-1, parseSigned(), 0) : acceptToken("+") ? parseSigned() : parsePower();
        nesting--;
        return result;
    }

    private ExpressionNode parsePower() {
        ExpressionNode base = parseAtom();
        String operator = token;
        int start = column;
        if (!acceptToken("^") && !acceptToken("**")) {
            return base;
        }
        ExpressionNode exponent = parseSigned();
        return createValidatedNode(operator, start, () -> graph.raise(base, exponent));
    }

    private ExpressionNode parseAtom() {
        String lexeme = token;
        int start = column;
        if (acceptToken("(")) {
            ExpressionNode inner = parseSum();
            expectClosingBracket(start);
            return inner;
        }
        boolean number = !lexeme.isEmpty() && matcher.group("number") != null;
        if (!number && (lexeme.isEmpty() || matcher.group("name") == null)) {
            throw createError("a value is missing; put a number, a name or an opening bracket here");
        }
        readNextToken();
        if (number) {
            return createValidatedNode(lexeme, start, () -> graph.constant(Double.parseDouble(lexeme)));
        }
        int bracket = column;
        if (!acceptToken("(")) {
            return createValidatedNode(lexeme, start, () -> symbols.resolveName(lexeme));
        }
        List<ExpressionNode> arguments = new ArrayList<>();
        do {
            arguments.add(parseSum());
        } while (acceptToken(","));
        expectClosingBracket(bracket);
        return createValidatedNode(lexeme, start, () -> symbols.createCall(lexeme, arguments));
    }

    private void expectClosingBracket(int opened) {
        if (!acceptToken(")")) {
            throw createError("the bracket at column " + opened + " is still open; put ) or an operator here");
        }
    }

    /** Creates and validates a node, and reports any error at the token's column. */
    private static ExpressionNode createValidatedNode(String lexeme, int column, Supplier<ExpressionNode> factory) {
        ExpressionNode node;
        try {
            node = factory.get();
        } catch (BadInput e) {
            throw createError(lexeme, column, e.problem());
        }
        if (!Double.isFinite(node.number) || !Vectors.allFinite(node.weights)) {
            throw createError(lexeme, column, "this gives no finite number; look for a division by 0 or an overflow");
        }
        if (node.depth > 2 * MAX_DEPTH) {
            throw createError(
                    lexeme, column, "operations are chained more than " + 2 * MAX_DEPTH + " deep; use fewer factors");
        }
        return node;
    }

    private BadInput createError(String problem) {
        return createError(token, column, problem);
    }

    private static BadInput createError(String lexeme, int column, String problem) {
        String shown = lexeme.substring(0, Math.min(lexeme.length(), 20)).replaceAll("\\p{C}", "?");
        return new BadInput(
                "at column " + column + (lexeme.isEmpty() ? " (the end)" : " (\"" + shown + "\")") + ", " + problem);
    }
}
