import { type Node, partsOf } from '../../decisions/form/outline';
import { parser } from '../../rules/language';
import { type Grain, grains } from '../result/result';

export interface Part {
  /** As it is written, with any name. */
  text: string;
  formula: string;
  /** Of `day(time)`: `day` and `time`. */
  bucket?: { grain: Grain; of: string };
}

/** What a pipeline's result is made of, so that a part of the result can be traced back to its rows. */
export interface Outline {
  dataset: string;
  /** `from`, and the stages that only narrow or add to the dataset's rows. */
  source: string[];
  /** The stages after those. */
  rest: string[];
  /** The first grouping's or histogram's. They are empty if a later stage reshapes its result. */
  by: Part[];
  measures: Part[];
  /** What a histogram counts. */
  binned?: string;
  /** No later stage drops or adds rows, so the totals of the grouping are those of the result. */
  isWhole: boolean;
}

const pipelines = parser.configure({ top: 'Pipeline', dialect: 'pipeline' });

/** Only for a pipeline that the server has taken. */
export function outlineOf(pipeline: string): Outline {
  const textOf = (node: Node | null | undefined): string => (node ? pipeline.slice(node.from, node.to) : '');
  const operatorOf = (stage: Node | undefined): string => textOf(stage?.getChild('OperatorName'));
  const partOf = (node: Node): Part => {
    const formula = node.name === 'Named' ? partsOf(node).at(-1)! : node;
    const [name, first] = formula.name === 'Call' ? partsOf(formula) : [];
    const grain = grains.find((each) => each === textOf(name));
    const isLoose = ['If', 'Or', 'And', 'Not', 'Comparison'].includes(formula.name);
    return {
      text: textOf(node),
      formula: isLoose ? `(${textOf(formula)})` : textOf(formula),
      bucket: grain && { grain, of: textOf(first) },
    };
  };

  const [dataset, ...stages] = partsOf(pipelines.parse(pipeline).topNode);
  const cut = [...stages, undefined].findIndex(
    (stage) => !['During', 'Where', 'Define'].includes(stage?.name ?? ''),
  );
  const [shape, ...later] = stages.slice(cut);
  const keepsShape = later.every(
    (stage) =>
      ['Sort', 'Limit', 'Where'].includes(stage.name) ||
      ['forecast', 'anomalies'].includes(operatorOf(stage)),
  );
  const isHistogram = keepsShape && operatorOf(shape) === 'histogram';
  const listed = (name: string): Part[] => {
    const list =
      isHistogram || (keepsShape && shape?.name === 'Grouping') ? shape?.getChild(name) : undefined;
    return list ? partsOf(list).map(partOf) : [];
  };
  return {
    dataset: textOf(dataset),
    source: [`from ${textOf(dataset)}`, ...stages.slice(0, cut).map(textOf)],
    rest: stages.slice(cut).map(textOf),
    by: listed('By'),
    measures: listed('Measures'),
    binned: isHistogram ? partOf(partsOf(shape!)[1]!).formula : undefined,
    isWhole: later.every(({ name }) => name === 'Sort'),
  };
}
