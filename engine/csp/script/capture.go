package script

import (
	"slices"

	"go.starlark.net/resolve"
	"go.starlark.net/syntax"
)

// A Starlark function shares its variables with the loop that made it, and so sees the
// last turn's values. To keep each turn's, "lambda a: a != i" is rewritten as
// "(lambda i: lambda a: a != i)(i)", and a def likewise.

// inside returns the rewriter for the body of a loop or a comprehension.
func (r rewriter) inside(loop syntax.Node) rewriter {
	names := slices.Clone(r.turning)
	add := func(target syntax.Expr) {
		for _, part := range targets(target) {
			if name, ok := part.(*syntax.Ident); ok {
				names = append(names, name.Name)
			}
		}
	}
	syntax.Walk(loop, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.AssignStmt:
			add(n.LHS)
		case *syntax.ForStmt:
			add(n.Vars)
		case *syntax.ForClause:
			add(n.Vars)
		case *syntax.DefStmt:
			add(n.Name)
			return false
		}
		return true
	})
	slices.Sort(names)
	return rewriter{turning: slices.Compact(names)}
}

// captured returns the names that a function takes from the loops round it.
func (r rewriter) captured(function syntax.Node) (names []string) {
	own := map[*syntax.Ident]bool{}
	var used []*syntax.Ident
	eachName(function, func(name *syntax.Ident, _ *resolve.Binding) {
		own[name] = true
		used = append(used, name)
	})
	def, _ := function.(*syntax.DefStmt)
	for _, name := range used {
		first := name.Binding.(*resolve.Binding).First
		_, turns := slices.BinarySearch(r.turning, name.Name)
		if turns && !own[first] && (def == nil || name != def.Name) {
			names = append(names, name.Name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// eachName visits the variables in a resolved tree.
func eachName(tree syntax.Node, visit func(*syntax.Ident, *resolve.Binding)) {
	syntax.Walk(tree, func(node syntax.Node) bool {
		if name, ok := node.(*syntax.Ident); ok {
			if binding, ok := name.Binding.(*resolve.Binding); ok {
				visit(name, binding)
			}
		}
		return true
	})
}

func identifiers(names []string, at syntax.Position) (list []syntax.Expr) {
	for _, name := range names {
		list = append(list, &syntax.Ident{NamePos: at, Name: name})
	}
	return list
}

// lineOf returns a position on the same line, at which no function of the file starts.
func lineOf(at syntax.Position) syntax.Position {
	at.Col = 0
	return at
}

func (r rewriter) lambda(e *syntax.LambdaExpr) syntax.Expr {
	names := r.captured(e)
	r.all(e.Params)
	rewriter{}.each(&e.Body)
	if len(names) == 0 {
		return e
	}
	at := lineOf(e.Lambda)
	maker := &syntax.LambdaExpr{Lambda: at, Params: identifiers(names, at), Body: e}
	return &syntax.CallExpr{Fn: maker, Lparen: at, Args: identifiers(names, at), Rparen: at}
}

func (r rewriter) def(s *syntax.DefStmt) []syntax.Stmt {
	names := r.captured(s)
	r.all(s.Params)
	s.Body = rewriter{}.block(s.Body)
	if len(names) == 0 {
		return []syntax.Stmt{s}
	}
	const maker = "$maker"
	at := lineOf(s.Def)
	named := func(name string) *syntax.Ident { return &syntax.Ident{NamePos: at, Name: name} }
	body := []syntax.Stmt{s, &syntax.ReturnStmt{Return: at, Result: named(s.Name.Name)}}
	made := call(madeGuard, at, call(maker, at, identifiers(names, at)...))
	return []syntax.Stmt{
		&syntax.DefStmt{Def: at, Name: named(maker), Params: identifiers(names, at), Body: body},
		&syntax.AssignStmt{OpPos: at, Op: syntax.EQ, LHS: named(s.Name.Name), RHS: made},
	}
}
