import type { ReactNode } from 'react';
import { useWork } from '../../../workspace/context';
import { HierarchyPanel } from '../../hierarchy/HierarchyPanel';

export function Tree(): ReactNode {
  const result = useWork((state) => state.result);
  return result?.hasHierarchy && <HierarchyPanel result={result} />;
}
