// The quadtree. A crowded node splits into quarters, and each rect goes to
// the quarter that holds its centre, so it is filed exactly once. Rects
// stick out of their quarters, so a node also keeps the bounds of all that
// is in it. A rect that misses those bounds skips the whole node.
#include "collide/broad/broad.h"

#include <stdlib.h>

enum { CROWD = 8, DEEP = 16, MAX_DEPTH = 64 };

typedef struct {
    Box area, bounds;
    int first, end; // its items, and those of the nodes below it
    int quarters;   // where its four children are; 0 in a leaf
} Node;

typedef struct {
    FiledRect *items;
    Node *nodes;
    int node_count;
    bool shrinks; // no area was given, so each node fits what it holds
    Reserve node_memory;
} Tree;

static CollidePoint middle_of(Box box) {
    return (CollidePoint){box.left / 2 + box.right / 2,
                          box.top / 2 + box.bottom / 2};
}

// Brings forward the items whose centres are before `limit`, across or
// down, and returns where the others begin.
static int partition(FiledRect *items, int first, int end, bool across,
                     double limit) {
    for (int i = first; i < end; i++) {
        CollidePoint centre = middle_of(items[i].box);
        if ((across ? centre.x : centre.y) < limit) {
            FiledRect swapped = items[first];
            items[first++] = items[i];
            items[i] = swapped;
        }
    }
    return first;
}

// Sets the node's bounds, and returns the bounds of its items' centres.
static Box measure(Node *node, const FiledRect *items) {
    Box centres = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    node->bounds = centres;
    for (int i = node->first; i < node->end; i++) {
        CollidePoint centre = middle_of(items[i].box);
        centres = box_union(centres, box_around(centre, centre));
        node->bounds = box_union(node->bounds, items[i].box);
    }
    return centres;
}

// Where a node is cut. Halving gets nowhere with rects strewn over many
// powers of ten, so a deep tree cuts at one rect or another instead.
static CollidePoint cut_for(const Tree *tree, const Node *node, int depth) {
    Box area = node->area;
    CollidePoint cut = middle_of(area);
    if (!tree->shrinks || depth == 0) {
        return cut;
    }
    if (depth >= DEEP) {
        int any = node->first + depth * 7919 % (node->end - node->first);
        return middle_of(tree->items[any].box);
    }
    // A long thin node is cut only the short way.
    double w = area.right - area.left, h = area.bottom - area.top;
    return (CollidePoint){w < h / 4 ? area.left : cut.x,
                          h < w / 4 ? area.top : cut.y};
}

static bool add_quarters(Tree *tree, int parent, CollidePoint middle) {
    size_t count = (size_t)tree->node_count + 4;
    tree->nodes = collide_reserve(&tree->node_memory, count, sizeof(Node));
    if (!tree->nodes) {
        return false;
    }
    Node *node = &tree->nodes[parent];
    int cuts[5] = {[0] = node->first, [4] = node->end};
    cuts[2] = partition(tree->items, cuts[0], cuts[4], false, middle.y);
    cuts[1] = partition(tree->items, cuts[0], cuts[2], true, middle.x);
    cuts[3] = partition(tree->items, cuts[2], cuts[4], true, middle.x);
    node->quarters = tree->node_count;
    for (int i = 0; i < 4; i++) {
        CollidePoint corner = {i % 2 ? node->area.right : node->area.left,
                               i / 2 ? node->area.bottom : node->area.top};
        tree->nodes[tree->node_count++] =
            (Node){.area = box_around(corner, middle),
                   .first = cuts[i],
                   .end = cuts[i + 1]};
    }
    return true;
}

static bool node_split(Tree *tree, int at, int depth) {
    Node *node = &tree->nodes[at];
    Box centres = measure(node, tree->items);
    bool pile =
        centres.left == centres.right && centres.top == centres.bottom;
    if (node->end - node->first <= CROWD || pile || depth == MAX_DEPTH) {
        return true;
    }
    if (tree->shrinks && depth > 0) { // a far outlier then costs one level
        node->area = centres;
    }
    bool split = add_quarters(tree, at, cut_for(tree, node, depth));
    for (int i = 0; i < 4 && split; i++) {
        split = node_split(tree, tree->nodes[at].quarters + i, depth + 1);
    }
    return split;
}

static bool quadtree_fill(void *self, CollideLayout layout,
                          FiledRect *items, int count) {
    Tree *tree = self;
    tree->nodes = collide_reserve(&tree->node_memory, 1, sizeof(Node));
    if (!tree->nodes) {
        return false;
    }
    tree->items = items;
    tree->shrinks = !has_area(layout);
    tree->node_count = 1;
    tree->nodes[0] =
        (Node){.area = collide_area(layout, items, count), .end = count};
    return node_split(tree, 0, 0);
}

// A search for what is near one item, among the items from `first` on.
typedef struct {
    const Tree *tree;
    const FiledRect *asker;
    int first;
    Meeting *meet;
    Search *search;
} Walk;

static bool walk_enters(const Walk *walk, const Node *node) {
    if (node->end <= walk->first || node->end == node->first) {
        return false;
    }
    walk->search->count.tests++;
    return boxes_hit(walk->asker->box, node->bounds, COLLIDE_TOUCH);
}

static void node_query(const Walk *walk, const Node *node) {
    if (node->quarters == 0) {
        int first = node->first > walk->first ? node->first : walk->first;
        for (int i = first; i < node->end; i++) {
            walk->meet(walk->search, walk->asker, &walk->tree->items[i]);
        }
        return;
    }
    for (int i = 0; i < 4; i++) {
        const Node *quarter = &walk->tree->nodes[node->quarters + i];
        if (walk_enters(walk, quarter)) {
            node_query(walk, quarter);
        }
    }
}

static void quadtree_query(const void *self, const FiledRect *asker,
                           Search *search) {
    const Tree *tree = self;
    node_query(&(Walk){tree, asker, 0, search_query, search}, tree->nodes);
}

// Each item asks about those after it, so that no pair is found twice.
static void quadtree_pairs(const void *self, Search *search) {
    const Tree *tree = self;
    for (int i = 0; i < tree->nodes[0].end; i++) {
        Walk walk = {tree, &tree->items[i], i + 1, search_pair, search};
        node_query(&walk, tree->nodes);
    }
}

static void quadtree_cells(const void *self, CollideCellVisitor *visit,
                           void *context) {
    const Tree *tree = self;
    for (int i = 0; i < tree->node_count; i++) {
        const Node *node = &tree->nodes[i];
        Box area = node->area;
        CollideRect rect = {area.left, area.top, area.right - area.left,
                            area.bottom - area.top};
        visit(context, rect, node->quarters ? 0 : node->end - node->first);
    }
}

static void quadtree_release(void *self) {
    free(((Tree *)self)->node_memory.data);
}

const BroadPhase COLLIDE_QUADTREE_PHASE = {
    .size = sizeof(Tree),
    .fill = quadtree_fill,
    .query = quadtree_query,
    .pairs = quadtree_pairs,
    .cells = quadtree_cells,
    .release = quadtree_release,
};
